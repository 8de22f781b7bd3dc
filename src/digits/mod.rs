//! Everything that the digit lab computes.
