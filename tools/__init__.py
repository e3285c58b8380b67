"""Scripts that bake the resources and check the sources."""
