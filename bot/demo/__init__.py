"""The demo's sample: made-up feedback for an imaginary shop that sells coffee and bed sheets."""
