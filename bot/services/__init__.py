"""The use cases. They know nothing of Discord, and leave who may do what to `access`."""
