"""Tracking and memory: detections over time become scenes."""
