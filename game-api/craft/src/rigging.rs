//! Skeletons and their clips, written pose by pose.
