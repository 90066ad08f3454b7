"""The experiments of Viethen, Mitchell and Krahmer (2013), and those on adapting to a speaker."""
