//! Looking at pictures, in the chat and on the record page.
