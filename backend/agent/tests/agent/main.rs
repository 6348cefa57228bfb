//! The loop and the check, on real stores with a scripted model.

mod ambers;
mod cases;
mod chats;
mod check;
mod harness;
mod keeping;
mod looking;
mod spending;
mod turns;
mod waiting;
mod withdrawing;
