"""The Qt window: a folder per tab, and the widgets they share."""
