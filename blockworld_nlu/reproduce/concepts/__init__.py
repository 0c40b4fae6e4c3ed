"""Concept labeling in a simulated house, after Bordes, Usunier, Collobert and Weston (2010)."""
