"""From words about time to days and hours."""
