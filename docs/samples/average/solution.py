"""Prints the average of the numbers, with two decimals."""

count = int(input())
numbers = [int(word) for word in input().split()]
print(f"{sum(numbers) / count:.2f}")
