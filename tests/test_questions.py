import pickle

from rplib.questions import Answer, Question


def test_a_question_names_its_options_as_they_are_typed_and_crosses_processes():
    answer = Answer("so", {"date_format": "%d %b", "counts": False, "columns": {"home": "H"}})
    question = pickle.loads(pickle.dumps(Question("unclear", [answer], "f.csv", 2)))
    assert str(question) == (
        "f.csv, line 2: unclear; give --date-format '%d %b' --no-counts --columns home=H (so)"
    )
    assert question.answers == (answer,)
