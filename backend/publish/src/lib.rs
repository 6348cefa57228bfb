//! What people take away: lessons with their quizzes, citations, and exports.

pub mod lesson;
pub mod quiz;
