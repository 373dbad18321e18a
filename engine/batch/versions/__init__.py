"""Which version of a report counts, when the input holds corrections, addenda and withdrawals."""
