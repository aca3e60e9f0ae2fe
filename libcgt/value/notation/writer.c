#include "value/notation/writer.h"

#include <stdlib.h>
#include <string.h>

#define COUNT_SIZE 21

static bool take_room(cgt_writer *writer, size_t length)
{
    writer->too_long |= length > writer->room;
    if (cgt_writer_stopped(writer))
        return false;
    writer->room -= length;
    return true;
}

void cgt_write(cgt_writer *writer, const char *string)
{
    size_t length = strlen(string);
    if (length > 0 && take_room(writer, length))
        cgt_text_add_bytes(writer->text, string, length);
}

void cgt_write_again(cgt_writer *writer, size_t offset, size_t length)
{
    if (!take_room(writer, length))
        return;
    /* By way of a buffer, because the text may move as it grows. */
    char piece[1024];
    for (size_t done = 0; done < length && !cgt_spend(writer->work, 8); done += sizeof piece) {
        size_t size = MIN(sizeof piece, length - done);
        memcpy(piece, writer->text->bytes + offset + done, size);
        cgt_text_add_bytes(writer->text, piece, size);
    }
}

static const char *decimal(uint64_t count, char buffer[COUNT_SIZE])
{
    char *start = buffer + COUNT_SIZE - 1;
    *start = '\0';
    do
        *--start = (char)('0' + count % 10);
    while (count /= 10);
    return start;
}

void cgt_write_count(cgt_writer *writer, uint64_t count)
{
    char buffer[COUNT_SIZE];
    cgt_write(writer, decimal(count, buffer));
}

void cgt_write_small_count(cgt_writer *writer, uint64_t count, const char *(*digit_sign)(int))
{
    char buffer[COUNT_SIZE];
    for (const char *digit = decimal(count, buffer); *digit; digit++)
        cgt_write(writer, digit_sign(*digit - '0'));
}

static void write_big_count(cgt_writer *writer, const mpz_t count)
{
    size_t most_digits = mpz_sizeinbase(count, 10);
    writer->too_long |= most_digits - 1 > writer->room;
    if (cgt_writer_stopped(writer) || cgt_spend(writer->work, most_digits))
        return;
    cgt_scratch_mark mark = cgt_scratch_top(writer->work);
    char *digits = cgt_scratch(writer->work, most_digits + 2, 1);
    if (digits)
        cgt_write(writer, mpz_get_str(digits, 10, count));
    cgt_scratch_release(writer->work, mark);
}

/* The numerator of a non-negative number. */
static void write_numerator(cgt_writer *writer, cgt_num x)
{
    cgt_work *work = writer->work;
    int64_t small;
    uint32_t exponent;
    if (cgt_num_to_fraction(work, x, &small, &exponent)) {
        cgt_write_count(writer, (uint64_t)small);
        return;
    }
    mpz_t numerator;
    mpz_init(numerator);
    cgt_num_to_mpz(work, x, numerator);
    write_big_count(writer, numerator);
    mpz_clear(numerator);
}

static void write_power_of_two(cgt_writer *writer, uint32_t exponent)
{
    if (exponent < 64) {
        cgt_write_count(writer, (uint64_t)1 << exponent);
        return;
    }
    mpz_t power;
    mpz_init(power);
    mpz_setbit(power, exponent);
    write_big_count(writer, power);
    mpz_clear(power);
}

void cgt_write_number(cgt_writer *writer, cgt_num x)
{
    const cgt_signs *signs = writer->signs;
    uint32_t exponent = cgt_num_exponent(writer->work, x);
    if (cgt_num_sign(x) < 0)
        cgt_write(writer, signs->minus);
    if (exponent == 0) {
        write_numerator(writer, cgt_num_magnitude(x));
        return;
    }
    cgt_write(writer, signs->fraction.before);
    write_numerator(writer, cgt_num_magnitude(x));
    cgt_write(writer, signs->over);
    write_power_of_two(writer, exponent);
    cgt_write(writer, signs->fraction.after);
}

void cgt_write_nimber(cgt_writer *writer, uint32_t size)
{
    if (size > 0)
        cgt_write(writer, writer->signs->star);
    if (size > 1)
        cgt_write_count(writer, size);
}

void cgt_write_number_up_star(cgt_writer *writer, cgt_number_up_star parts)
{
    const cgt_signs *signs = writer->signs;
    bool is_number = parts.ups == 0 && parts.nimber == 0;
    if (parts.number != CGT_NUM_ZERO || is_number)
        cgt_write_number(writer, parts.number);
    if (parts.number != CGT_NUM_ZERO && !is_number)
        cgt_write(writer, signs->between_terms);
    int arrows = abs(parts.ups);
    if (arrows > 0)
        cgt_write(writer, (arrows == 2 ? signs->double_arrow : signs->arrow)[parts.ups < 0]);
    if (arrows > 2)
        cgt_write_count(writer, (uint64_t)arrows);
    cgt_write_nimber(writer, parts.nimber);
}
