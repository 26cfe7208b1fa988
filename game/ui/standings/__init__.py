"""Friends' games beside one's own: by deal and by week, with the friends and the chats that bring them."""
