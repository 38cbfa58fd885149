"""Model calls, their store, the scheduler, GPU placement and the engines."""
