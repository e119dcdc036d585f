"""From replies to sound: a voice renders, and we play, so that we know when it ends and can stop it."""
