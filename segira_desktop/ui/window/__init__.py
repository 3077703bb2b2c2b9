"""The frame around the tabs: menus, the top strip, the first screen."""
