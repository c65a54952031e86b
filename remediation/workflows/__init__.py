"""What the bot does, each from its beginning to its end. The Function and the CLI share them."""
