"""The stages that train and export the student."""
