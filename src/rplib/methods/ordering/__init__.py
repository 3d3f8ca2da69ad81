"""From a matrix to the card of LOP or Hillside, and the audit of such a card."""
