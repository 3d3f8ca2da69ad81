"""What every page is made with: addresses, templates, number formats and the output folder."""
