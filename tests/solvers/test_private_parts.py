"""The one private part of PySAT that we call."""

from pysat.solvers import Minisat22
from pysolvers import minisat22_add_cl


def test_a_clause_can_be_added_past_the_python_wrapper():
    with Minisat22() as solver:
        assert [minisat22_add_cl(solver.minisat, clause) for clause in ((1, -2), [2])] == [True, True]
        assert (solver.solve(), solver.get_model()) == (True, [1, 2])
