//! Cross-fades from one clip to the next.
