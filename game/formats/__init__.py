"""What is written down: scenarios, records, links and saves, with their versions and limits."""
