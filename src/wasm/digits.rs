//! The digit lab, for JavaScript.
