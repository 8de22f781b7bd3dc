//! Everything that the points lab computes.
