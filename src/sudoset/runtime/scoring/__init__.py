"""An episode's two scores, as a pure function of its scenario and transcript."""
