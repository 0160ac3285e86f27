"""The service as a process: its start and stop, its checks, its health and its log."""
