//! Links through the public API: as people paste them, and as format 1 froze them.

mod envelope;
mod golden;
mod pasted;
