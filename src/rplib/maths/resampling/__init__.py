"""From many resampled results to intervals, with ties broken at random."""
