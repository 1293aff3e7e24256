"""Running an installation: setting it up, backing it up, watching it and tidying it."""
