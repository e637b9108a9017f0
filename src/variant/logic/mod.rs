//! What a person can deduce in a puzzle of any size and rules.
