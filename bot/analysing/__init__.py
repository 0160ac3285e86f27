"""The service's heavy work, all of which is done in worker processes."""
