"""Keeping the store equal to what the collected channels hold.

Events go to `intake` as they arrive. `catching_up` finds what they missed, by reading pages of `history`.
"""
