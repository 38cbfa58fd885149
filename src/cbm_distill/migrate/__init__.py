"""All that knows an older format. Recipes, run folders and call files are upgraded as they are opened."""
