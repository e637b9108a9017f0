//! Puzzles read from pictures: ones that the project prints and then spoils, and real photos.

#![cfg(feature = "cli")]

mod corpus;
mod drawn;
mod files;
mod studio;
