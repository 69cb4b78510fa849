/* A circular queue of structs. Wrong: the gap wraps round the ends of rows, and nothing is seen. */
#include <stdio.h>
#include <string.h>

typedef struct {
  int count, gap;
  char text[10];
} State;

State ring[4096];
int front, rear;

void push(State state) {
  truth("push %s", state.text); // truth
  ring[rear] = state;
  rear = (rear + 1) % 4096;
}

State pop(void) {
  State state = ring[front];
  truth("pop %s", state.text); // truth
  front = (front + 1) % 4096;
  return state;
}

int main(void) {
  State now = {0};
  for (int i = 0; i < 9; i++)
    scanf(" %c", &now.text[i]);
  now.gap = strchr(now.text, '0') - now.text;
  push(now);
  while (strcmp((now = pop()).text, "123456780") != 0 && now.count < 7)
    for (int step = -3; step <= 3; step += 2) {
      State next = now;
      next.gap += step;
      if (next.gap < 0 || next.gap > 8)
        continue;
      next.text[now.gap] = now.text[next.gap];
      next.text[next.gap] = '0';
      next.count++;
      push(next);
    }
  printf("%d\n", now.count);
}
