"""Proofs of an optimum or a bound in the VIPR format, which others can check.

`check` and `replay` read them, on the standard library alone. The other modules write them.

Cheung, Gleixner and Steffy, Verifying integer programming results, IPCO 2017,
doi:10.1007/978-3-319-59250-3_13.
"""
