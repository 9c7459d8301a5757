"""The HTTP service and the review page. `bias-agent serve` runs them; the routes are the public surface."""
