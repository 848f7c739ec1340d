"""Who first published many genres."""

NIKOLI = "First published by Nikoli."
