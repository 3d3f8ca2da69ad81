"""What if the evidence were gathered again? Draw it again, and rerun the method."""
