// Answers three images on an Arduino Uno's processor, and says how much RAM that took. Prints to the serial port.
#include <avr/interrupt.h>
#include <avr/io.h>
#include <avr/sleep.h>
#include <string.h>

#include "digits.h"

extern uint8_t __heap_start;
static uint8_t image[784];

static void send(char letter) {
    loop_until_bit_is_set(UCSR0A, UDRE0);
    UDR0 = letter;
}

// The bits of a float, in hexadecimal, between brackets.
static void send(float number) {
    uint32_t bits;
    memcpy(&bits, &number, 4);
    send('<');
    for (int shift = 28; shift >= 0; shift -= 4) send("0123456789abcdef"[bits >> shift & 15]);
    send('>');
    send('\n');
}

int main() {
    UCSR0B = _BV(TXEN0);
    // Whatever the stack never reaches keeps this mark.
    for (volatile uint8_t *place = &__heap_start; place < (uint8_t *)SP - 8; place++) *place = 0xA5;

    for (int row = 0; row < 3; row++) {
        for (int pixel = 0; pixel < 784; pixel++)
            image[pixel] = pixel / 70 == row || (pixel + row) % 37 == 0 ? 128 + (pixel + row) % 128 : 0;
        float scores[10];
        send((float)digits_classify(image));
        digits_scores(image, scores);
        for (int digit = 0; digit < 10; digit++) send(scores[digit]);
    }

    int unused = 0;
    while (((volatile uint8_t *)&__heap_start)[unused] == 0xA5) unused++;
    send((float)(2048 - unused));
    cli();
    sleep_mode();
}
