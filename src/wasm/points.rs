//! The points lab, for JavaScript.
