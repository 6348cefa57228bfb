//! What people take away: lessons with their quizzes, citations, and exports.
