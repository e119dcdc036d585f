"""An offline, hands-free opponent for tabletop wargames."""

import os

# ONNX Runtime, which runs Whisper and Piper, reports to its maker unless this is set before it loads.
os.environ["ORT_DISABLE_TELEMETRY"] = "1"
