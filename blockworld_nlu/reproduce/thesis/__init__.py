"""The systems of Pišl (2017). Section and table numbers in this folder are the thesis's."""
