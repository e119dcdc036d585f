"""Sound as arrays, files and devices: what listening and speaking share."""
