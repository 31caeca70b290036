#include <stdio.h>
#include <stdlib.h>

struct node {
    int value;
    struct node *next;
};

int main(void)
{
    struct node *head = NULL;
    int value;

    while (printf("Number, or 0 to stop: "), scanf("%d", &value) == 1 && value) {
        struct node *added = malloc(sizeof *added);

        *added = (struct node){value, head};
        head = added;
    }
    while (head) {
        struct node *next = head->next;

        printf("%d\n", head->value);
        free(head);
        head = next;
    }
}
