"""The pages that span many datasets."""
