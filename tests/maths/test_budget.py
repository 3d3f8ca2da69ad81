from rplib.maths.budget import Budget, stopped_when


def test_no_limit_survives_sharing():
    assert not Budget.of(None).share(0.01).less(1).spent()


def test_a_caller_can_end_a_budget_without_a_thread():
    answers = iter([False, True])
    with stopped_when(lambda: next(answers)):
        budget = Budget.of(None)
    assert [budget.spent() for _ in range(3)] == [False, True, True]
    assert budget.interrupt.is_set()
    assert not Budget.of(None).spent()
